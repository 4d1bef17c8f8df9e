import { checkMediaKit } from "./check-media-kit";
import { confirmKitClaims } from "./confirm-kit-claims";

export const kitTools = { check_media_kit: checkMediaKit, confirm_kit_claims: confirmKitClaims };
