import { useRouter } from "next/navigation";
import { useState } from "react";
import { useComposer } from "@/components/composer/composer";
import { serializeView } from "@/components/ledger/view/parse-view";
import { useLoaded } from "@/components/ledger/view/use-loaded";
import { LIBRARY_PAGES } from "@/components/library/library-navigation";
import { SETTINGS_PAGES } from "@/components/settings/settings-navigation";
import { catalogPages } from "@/components/shell/catalog-navigation";
import { useSections } from "@/components/shell/navigation";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { can } from "@/lib/auth/permissions";
import { VIEW_LABELS, VIEWS } from "@/lib/ledger/views";
import { showShortcuts } from "./keys";

export interface PaletteCommand {
  id: string;
  label: string;
  /** Where it leads or what it acts on. It is searched too. */
  hint: string;
  shortcut?: string;
  run: () => void;
}

/** A control offers itself to the palette with `data-command`, so a command does exactly what a click does. */
function commandsOnPage(): PaletteCommand[] {
  const controls = document.querySelectorAll<HTMLElement>(
    "[data-command]:not(:disabled, [aria-disabled=true])",
  );
  return [...controls].map((control, index) => ({
    id: `control-${index}`,
    label: control.dataset.command ?? "",
    hint: "This page",
    shortcut: control.getAttribute("aria-keyshortcuts")?.replace("+", " "),
    run: () => control.click(),
  }));
}

/** Everything that the palette can do for this person, here. */
export function useCommands(): PaletteCommand[] {
  const { role } = useViewer();
  const sections = useSections();
  const router = useRouter();
  const composer = useComposer();
  const [onPage] = useState(commandsOnPage);
  const preferences = useLoaded({}, (input) => callTool("get_ledger_preferences", input), {
    key: "",
    data: null,
    error: null,
  });

  const goTo = (hint: string, label: string, href: string): PaletteCommand => ({
    id: `${hint} ${label}`,
    label,
    hint,
    run: () => router.push(href),
  });
  const addBrief = { id: "add", label: "Add a brief", hint: "Composer", run: () => composer.setOpen(true) };

  const subpages = { Catalog: catalogPages(role), Library: LIBRARY_PAGES, Settings: SETTINGS_PAGES };
  return [
    ...onPage,
    ...(can(role, "sell") ? [addBrief] : []),
    ...sections.map(({ label, href }) => goTo("Go to", label, href)),
    ...VIEWS.map((view) => goTo("View", VIEW_LABELS[view], serializeView("/", { view }))),
    ...(preferences.data?.views ?? []).map(({ name, query }) => goTo("Saved view", name, `/?${query}`)),
    ...Object.entries(subpages).flatMap(([section, pages]) =>
      pages
        .filter(({ permission }) => can(role, permission ?? "read"))
        .map(({ label, href }) => goTo(section, label, href)),
    ),
    { id: "shortcuts", label: "Keyboard shortcuts", hint: "Help", shortcut: "?", run: showShortcuts },
  ];
}
