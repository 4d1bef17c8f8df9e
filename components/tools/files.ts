/** A chosen file as a tool takes it, or null if it cannot be read. */
export function toBase64(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

/** Downloads a file that a tool gave. */
export function saveFile(data: { file: string; fileName: string; mediaType: string }): void {
  const bytes = Uint8Array.from(atob(data.file), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: data.mediaType }));
  Object.assign(document.createElement("a"), { href, download: data.fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
