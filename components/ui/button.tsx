import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

const VARIANTS = {
  primary: "bg-accent text-on-accent not-disabled:hover:bg-accent-hover",
  secondary: "border border-line-strong bg-surface text-ink not-disabled:hover:bg-subtle",
  ghost: "text-muted not-disabled:hover:bg-subtle not-disabled:hover:text-ink",
  link: "link",
  danger: "border border-line-strong bg-surface text-negative not-disabled:hover:bg-negative-soft",
};

const SIZES = { sm: "h-7 px-2 text-xs", md: "h-8 px-3 text-sm", lg: "h-10 px-4 text-base", icon: "size-8" };

interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** A button's look, for a link that acts as one. */
export function buttonClass({ variant = "secondary", size = "md", className }: ButtonLook = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md whitespace-nowrap",
    "transition-colors disabled:opacity-50 aria-disabled:opacity-50 [&_svg]:size-3.5 [&_svg]:shrink-0",
    VARIANTS[variant],
    variant === "link" ? "min-h-6" : ["font-medium", SIZES[size]],
    className,
  );
}

export function Button({
  variant,
  size,
  className,
  ...props
}: ComponentProps<"button"> & ButtonLook): ReactNode {
  return <button type="button" className={buttonClass({ variant, size, className })} {...props} />;
}
