import type { ReactNode } from "react";
import { BackToPass } from "@/components/pass/way-back";
import { AddressAdapter } from "@/components/shell/address-adapter";
import { CatalogNavigation } from "@/components/shell/catalog-navigation";

export default function CatalogLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto grid max-w-7xl gap-x-8 gap-y-4 md:grid-cols-[11rem_1fr] md:pt-2">
      <div className="min-w-0">
        <h1 className="mb-3 text-lg font-medium max-md:sr-only md:px-2.5">Catalog</h1>
        <CatalogNavigation />
      </div>
      <div className="grid min-w-0 grid-cols-1 content-start gap-5 md:pt-1">
        <BackToPass />
        <AddressAdapter>{children}</AddressAdapter>
      </div>
    </div>
  );
}
