"use client";

import { clsx } from "clsx";
import { X } from "lucide-react";
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";

const SHOWN_MAX = 50;

export interface Choice {
  value: string;
  label: string;
  /** Other words that it is found by. */
  aliases?: readonly string[];
}

export interface TokenOptions {
  choices?: readonly Choice[];
  /** Whether text that is none of the choices is taken as typed. It is by default when there are no choices. */
  free?: boolean;
  /** A value in words, when `choices` may not hold it. */
  describe?: (value: string) => string;
  /** For choices that the server finds. They are then shown as given. */
  onSearch?: (text: string) => void;
  placeholder?: string;
}

type TokenInputProps = TokenOptions &
  Omit<ComponentProps<"input">, "value" | "onChange"> & {
    value: readonly string[];
    onChange: (value: string[]) => void;
  };

const namesOf = ({ value, label, aliases = [] }: Choice): string[] =>
  [label, value, ...aliases].map((name) => name.toLowerCase());

/** The choices that hold the text: those that it names first, then those that start with it. */
function matching(choices: readonly Choice[], text: string): Choice[] {
  const rank = (choice: Choice): number =>
    namesOf(choice).includes(text) ? 0 : choice.label.toLowerCase().startsWith(text) ? 1 : 2;
  return choices
    .filter((choice) => namesOf(choice).some((name) => name.includes(text)))
    .sort((a, b) => rank(a) - rank(b));
}

export function labelOf({ choices, describe }: TokenOptions, value: string): string {
  return describe?.(value) ?? choices?.find((choice) => choice.value === value)?.label ?? value;
}

/** A list of values, typed or picked. Enter, a comma or leaving the box adds what was typed. */
export function TokenInput(props: TokenInputProps): ReactNode {
  const {
    value,
    onChange,
    choices = [],
    free = !props.choices,
    describe,
    onSearch,
    placeholder,
    ...input
  } = props;
  const listId = useId();
  const box = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const wanted = text.trim().toLowerCase();
  const left = choices.filter((choice) => !value.includes(choice.value));
  const shown = open
    ? (onSearch ? left : matching(left, wanted)).slice(0, wanted ? SHOWN_MAX : undefined)
    : [];

  useEffect(() => {
    box.current?.setCustomValidity(
      wanted ? `“${text.trim()}” is not in the list. Pick one, or clear it.` : "",
    );
  }, [wanted, text]);
  useEffect(() => {
    document.getElementById(`${listId}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [listId, active]);

  function type(next: string): void {
    setText(next);
    setActive(next.trim() && !free ? 0 : -1);
    onSearch?.(next);
  }

  function add(values: string[], rest = ""): void {
    if (values.length > 0) onChange([...new Set([...value, ...values])]);
    type(rest);
    setOpen(false);
  }

  /** Text that names nothing stays in the box, where it stops the form from being sent. */
  function addTyped(typed: string): void {
    const read = (part: string): string | undefined =>
      choices.find((choice) => namesOf(choice).includes(part.toLowerCase()))?.value ??
      (free ? part : undefined);
    const parts = typed.split(/[,;\n]/).flatMap((part) => part.trim() || []);
    add(
      parts.flatMap((part) => read(part) ?? []),
      parts.filter((part) => read(part) === undefined).join(", "),
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const picked = shown[active];
    if (step) {
      setOpen(true);
      setActive(Math.max(0, Math.min(active + step, shown.length - 1)));
    } else if (event.key === "Enter" && picked) add([picked.value]);
    else if (event.key === "Enter" || (event.key === "," && !onSearch)) addTyped(text);
    else if (event.key === "Escape") setOpen(false);
    else if (event.key === "Backspace" && text === "" && !event.repeat) onChange(value.slice(0, -1));
    else return;
    if (event.key !== "Escape") event.preventDefault();
  }

  return (
    <div className="relative min-w-0">
      <div className="control flex min-h-8 flex-wrap items-center gap-1 px-1 py-0.75 -outline-offset-1 outline-accent has-disabled:bg-subtle has-aria-invalid:border-negative has-[input:focus-visible]:outline-2">
        {value.map((each) => (
          <span
            key={each}
            className="flex max-w-full items-center rounded bg-subtle pl-1.5 text-sm ring-line-strong has-disabled:bg-surface has-disabled:pr-1.5 has-disabled:ring"
          >
            <span className="truncate leading-6">{labelOf({ choices, describe }, each)}</span>
            <button
              type="button"
              aria-label={`Remove ${labelOf({ choices, describe }, each)}`}
              onClick={() => onChange(value.filter((other) => other !== each))}
              className="grid size-6 shrink-0 place-items-center rounded text-faint hover:text-ink disabled:hidden"
            >
              <X aria-hidden className="size-3" />
            </button>
          </span>
        ))}
        <input
          {...input}
          {...(props.choices && {
            role: "combobox",
            "aria-autocomplete": "list",
            "aria-expanded": shown.length > 0,
            "aria-controls": listId,
            "aria-activedescendant": shown[active] && `${listId}-${active}`,
          })}
          ref={box}
          autoComplete="off"
          placeholder={value.length === 0 ? placeholder : undefined}
          value={text}
          onChange={({ target }) => {
            type(target.value);
            setOpen(true);
          }}
          onPaste={(event) => {
            const pasted = event.clipboardData.getData("text");
            if (!pasted.trim().includes("\n")) return;
            // The box would run the lines of a pasted column together.
            event.preventDefault();
            addTyped(`${text}\n${pasted}`);
          }}
          onClick={() => setOpen(true)}
          onBlur={() => addTyped(text)}
          onKeyDown={onKeyDown}
          className="h-6 w-16 min-w-0 flex-1 px-1.5 outline-none"
        />
      </div>
      {shown.length > 0 && (
        <ul
          id={listId}
          role="listbox"
          aria-label="Choices"
          tabIndex={-1}
          // The box keeps the focus.
          onMouseDown={(event) => event.preventDefault()}
          className="overlay absolute inset-x-0 top-full mt-1 max-h-56 overflow-y-auto p-1"
        >
          {shown.map((choice, index) => (
            <li
              key={choice.value}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => add([choice.value])}
              className={clsx(
                "cursor-pointer rounded px-2 py-1 hover:bg-subtle",
                index === active && "bg-subtle",
              )}
            >
              {choice.label}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
