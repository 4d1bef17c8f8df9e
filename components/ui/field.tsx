import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

export function Input({ className, ...props }: ComponentProps<"input">): ReactNode {
  return <input className={clsx("control h-8 w-full min-w-0", className)} {...props} />;
}

export function Textarea({ className, ...props }: ComponentProps<"textarea">): ReactNode {
  return <textarea className={clsx("control block w-full py-1.5", className)} {...props} />;
}

interface ControlProps {
  id: string;
  "aria-describedby": string | undefined;
  "aria-invalid": true | undefined;
}

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string | null;
  className?: string;
  /** Spread the argument onto the control: it ties the label, the hint and the error to it. */
  children: (control: ControlProps) => ReactNode;
}

export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={clsx("grid content-start gap-1.5", className)}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {children({ id, "aria-describedby": noteId, "aria-invalid": error ? true : undefined })}
      {error ? (
        <p id={noteId} role="alert" className="text-xs text-negative">
          {error}
        </p>
      ) : (
        hint && (
          <p id={noteId} className="text-xs text-faint">
            {hint}
          </p>
        )
      )}
    </div>
  );
}
