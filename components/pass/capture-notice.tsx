import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import type { Artifact } from "@/lib/ledger/shapes";

/** `512 bytes`, `12.4 KiB` or `1.2 MiB`. */
export function formatSize(bytes: number): string {
  if (bytes < 1_024) return `${bytes} bytes`;
  const [size, unit] = bytes < 1_024 ** 2 ? [bytes / 1_024, "KiB"] : [bytes / 1_024 ** 2, "MiB"];
  return `${Number(size.toFixed(1))} ${unit}`;
}

export function describeTruncation({
  dropped,
  originalBytes,
  capBytes,
}: NonNullable<Artifact["truncation"]>): string {
  const lost = dropped === "body" ? "its body was not stored" : "the per-product snapshots were dropped";
  return `was ${formatSize(originalBytes - capBytes)} over the ${formatSize(capBytes)} cap, so ${lost}`;
}

interface CaptureNoticeProps {
  of: "request" | "response";
  artifact: Artifact | null;
}

/** Says what is missing from a capture, and why. A whole one needs no notice. */
export function CaptureNotice({ of, artifact }: CaptureNoticeProps): ReactNode {
  if (!artifact) {
    return (
      <Notice>
        <strong className="font-medium">Artifact unavailable.</strong> The exact {of} is not on record, and is
        not reconstructed.
      </Notice>
    );
  }
  if (!artifact.truncation) return null;
  return (
    <Notice tone="caution">
      <strong className="font-medium">Truncated capture.</strong> The {of}{" "}
      {describeTruncation(artifact.truncation)}.
    </Notice>
  );
}
