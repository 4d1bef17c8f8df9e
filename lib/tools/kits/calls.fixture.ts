const text = "We sell podcasts in the UK.";

export const furnish = async () => ({});

export const calls = {
  check_media_kit: ["seller", () => ({ text })],
  confirm_kit_claims: ["admin", () => ({ text, passages: [{ at: 0, statement: text }] })],
};
