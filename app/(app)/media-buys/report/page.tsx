import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReportPage } from "@/components/media-buys/report-page";

export const metadata: Metadata = { title: "Load a delivery report" };

export default function Page(): ReactNode {
  return <ReportPage />;
}
