import { TextDecoder } from "@exodus/bytes/encoding.js";
import { decompressRTF } from "@kenjiuno/decompressrtf";
import { deEncapsulateSync } from "rtf-stream-parser";

/** The code pages whose standard name is not `windows-` and their number. */
const ENCODINGS: Record<string, string> = {
  cp932: "shift_jis",
  cp936: "gbk",
  cp949: "euc-kr",
  cp950: "big5",
  cp10000: "macintosh",
  cp20127: "ascii",
  cp28591: "latin1",
  cp28605: "iso-8859-15",
  cp65001: "utf-8",
};

const decode = (bytes: Buffer, page: string): string =>
  new TextDecoder(ENCODINGS[page] ?? page.replace("cp", "windows-")).decode(bytes);

/** The HTML or text that Outlook keeps inside compressed RTF. Null if it is damaged, or was written as RTF. */
export function unwrapRtf(compressed: Uint8Array): { html?: string; text?: string } | null {
  try {
    // The library reads as far as the header says, even past the end.
    if (Buffer.from(compressed).readUInt32LE() + 4 > compressed.length) return null;
    const rtf = Buffer.from(decompressRTF([...compressed]));
    const { mode, text } = deEncapsulateSync(rtf, { decode, replaceSymbolFontChars: true, warn() {} });
    return { [mode]: text.toString() };
  } catch {
    return null;
  }
}
