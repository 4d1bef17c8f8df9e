import type { Scope } from "@/lib/db/scope";
import type { Letterhead, Logo } from "./document";

export async function readLogo(scope: Scope): Promise<Logo | null> {
  const logo = await scope.db.storefrontLogo.findFirst();
  if (!logo) return null;
  const { mediaType, width, height, bytes } = logo;
  return {
    mediaType: mediaType as Logo["mediaType"],
    base64: Buffer.from(bytes).toString("base64"),
    width,
    height,
  };
}

export async function readLetterhead(scope: Scope): Promise<Letterhead> {
  const { name, timeZone } = await scope.db.storefront.findFirstOrThrow();
  return { name, timeZone, logo: await readLogo(scope) };
}
