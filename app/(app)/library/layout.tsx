import type { ReactNode } from "react";
import { LibraryNavigation } from "@/components/library/library-navigation";
import { BackToPass } from "@/components/pass/way-back";
import { AddressAdapter } from "@/components/shell/address-adapter";

export default function LibraryLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto grid max-w-7xl gap-x-8 gap-y-4 md:grid-cols-[11rem_1fr] md:pt-2">
      <div className="min-w-0">
        <h1 className="mb-3 text-lg font-medium max-md:sr-only md:px-2.5">Library</h1>
        <LibraryNavigation />
      </div>
      <div className="grid min-w-0 grid-cols-1 content-start gap-5 pb-10 md:pt-1">
        <BackToPass />
        <AddressAdapter>{children}</AddressAdapter>
      </div>
    </div>
  );
}
