"use client";

import { createContext, type ReactNode, use } from "react";
import type { Viewer } from "@/lib/server/session";

const ViewerContext = createContext<Viewer | null>(null);

export function ViewerProvider({ viewer, children }: { viewer: Viewer; children: ReactNode }): ReactNode {
  return <ViewerContext value={viewer}>{children}</ViewerContext>;
}

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error("useViewer works only inside the signed-in layout.");
  return viewer;
}
