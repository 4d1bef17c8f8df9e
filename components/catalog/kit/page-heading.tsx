import type { ReactNode } from "react";

interface PageHeadingProps {
  title: string;
  lead: ReactNode;
  /** The page's buttons. */
  children?: ReactNode;
}

export function PageHeading({ title, lead, children }: PageHeadingProps): ReactNode {
  return (
    <div className="flex flex-wrap items-start gap-x-6 gap-y-3">
      <div className="min-w-0 flex-1 basis-72">
        <h2 className="text-base font-medium">{title}</h2>
        <p className="mt-0.5 max-w-prose text-muted">{lead}</p>
      </div>
      {children && <div className="flex flex-wrap gap-2">{children}</div>}
    </div>
  );
}
