import { fileTypeFromBuffer } from "file-type";
import sharp from "sharp";
import { Refusal, type ErrorCode } from "@/lib/core/errors";
import type { Logo } from "./document";
import { LOGO_BYTES_MAX, LOGO_SIDE_MAX, LOGO_TOO_LARGE } from "./vocabulary";

/** Sharp in print at the largest size that any format shows it. */
const STORED = { width: 900, height: 300 };

const refusal = (code: ErrorCode, reason: string, message: string): Refusal =>
  new Refusal(code, message, { field: "file", reason });

function damaged(): never {
  throw refusal("VALIDATION_ERROR", "damaged", "This image is damaged. Export it again as a PNG or a JPEG.");
}

/** An uploaded image, drawn afresh: upright, small, and without the metadata or anything else that its file held. */
export async function prepareLogo(
  file: Buffer,
): Promise<Omit<Logo, "base64"> & { bytes: Uint8Array<ArrayBuffer> }> {
  if (file.length > LOGO_BYTES_MAX) throw refusal("PAYLOAD_TOO_LARGE", "too_large", LOGO_TOO_LARGE);
  const mediaType = (await fileTypeFromBuffer(file).catch(damaged))?.mime;
  if (mediaType !== "image/png" && mediaType !== "image/jpeg")
    throw refusal("UNSUPPORTED_MEDIA_TYPE", "unsupported", "A logo must be a PNG or a JPEG image.");

  const image = sharp(file, { autoOrient: true });
  const { width, height } = await image.metadata().catch(damaged);
  if (Math.max(width, height) > LOGO_SIDE_MAX) {
    const message = `This image is ${width} by ${height} pixels. A logo is at most ${LOGO_SIDE_MAX} on each side.`;
    throw refusal("PAYLOAD_TOO_LARGE", "too_many_pixels", message);
  }
  const small = image.resize({ ...STORED, fit: "inside", withoutEnlargement: true });
  const encoded =
    mediaType === "image/png" ? small.png() : small.jpeg({ quality: 92, chromaSubsampling: "4:4:4" });
  const { data, info } = await encoded.toBuffer({ resolveWithObject: true }).catch(damaged);
  return { mediaType, width: info.width, height: info.height, bytes: new Uint8Array(data) };
}
