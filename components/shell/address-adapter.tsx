"use client";

import { usePathname, useRouter, useSearchParams } from "next/navigation";
import {
  renderQueryString,
  unstable_createAdapterProvider as createAdapterProvider,
  type unstable_AdapterInterface as Adapter,
} from "nuqs/adapters/custom";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type ReactNode, useEffect } from "react";

/** The browser's address changes only once the server has answered. Until then nuqs shows this one. */
let underWay: { from: string; search: string } | null = null;

function useRouterAddress(): Adapter {
  const router = useRouter();
  const pathname = usePathname();
  const searchParams = useSearchParams();

  return {
    searchParams,
    pathname,
    autoResetQueueOnUpdate: false,
    getSearchParamsSnapshot: () =>
      new URLSearchParams(underWay?.from === location.href ? underWay.search : location.search),
    updateUrl: (search, { history, scroll }) => {
      // A debounced search can come due after the person has left its page.
      if (location.pathname !== pathname) return;
      underWay = { from: location.href, search: renderQueryString(search) };
      router[history](pathname + underWay.search, { scroll });
    },
  };
}

const RouterAdapter = createAdapterProvider(useRouterAddress);

/**
 * nuqs, for pages that call `router.refresh()`. Its own adapter writes to the browser's history
 * behind the router's back, and if that lands during a refresh, Next.js reloads the whole page.
 */
export function AddressAdapter({ children }: { children: ReactNode }): ReactNode {
  const [pathname, searchParams] = [usePathname(), useSearchParams()];
  useEffect(() => () => void (underWay = null), [pathname, searchParams]);
  // The outer adapter is there to forget the last change when a link or Back leads elsewhere.
  return (
    <NuqsAdapter>
      <RouterAdapter>{children}</RouterAdapter>
    </NuqsAdapter>
  );
}
