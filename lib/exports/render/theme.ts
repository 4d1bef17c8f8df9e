import type { Logo } from "../document/document";

/** Quiet colours, so that the seller's logo is the only brand on the page. */
export const COLORS = {
  ink: "#16202e",
  muted: "#556070",
  line: "#dde2e9",
  tint: "#f3f6fa",
  accent: "#1f4272",
  paper: "#ffffff",
  warning: "#b3261e",
};

/** The logo's size inside a box, in its own proportions. */
export function fitLogo(
  { width, height }: Logo,
  boxWidth: number,
  boxHeight: number,
): { width: number; height: number } {
  const scale = Math.min(boxWidth / width, boxHeight / height);
  return { width: width * scale, height: height * scale };
}

export const logoAddress = ({ mediaType, base64 }: Logo): string => `data:${mediaType};base64,${base64}`;
