// The editor shows these too.

export const GUIDANCE_MAX = 50_000;
export const VERSION_NOTES_MAX = 2_000;
