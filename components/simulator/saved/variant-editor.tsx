import { Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { DeclarationForm } from "@/components/declaration/declaration-form";
import { blankDeclaration, readDeclaration } from "@/components/declaration/read-declaration";
import { useViewer } from "@/components/shell/viewer-context";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { type Failure, Form, Submit, TextField, type Values } from "@/components/ui/form";
import type { SavedScenario, SavedVariant } from "@/lib/simulator/saved/shapes";
import { LABEL_MAX } from "@/lib/simulator/saved/vocabulary";
import { LABELS } from "../variants";
import { typeVariant } from "./words";

interface EditorProps {
  revision: SavedScenario["revision"];
  currencies: string[];
}

/** Adds a variant to a saved revision, or supersedes one. */
export function VariantEditor(props: EditorProps): ReactNode {
  const [editing, setEditing] = useState<SavedVariant | "new" | null>(null);
  const standing = props.revision.variants.filter(
    ({ isBaseline, isSuperseded }) => !isBaseline && !isSuperseded,
  );
  const free =
    standing.length < LABELS.length && LABELS.find((each) => !standing.some(({ label }) => label === each));
  const old = editing === "new" ? null : editing;
  const pressed = "max-w-full aria-expanded:bg-accent-soft aria-expanded:text-accent";
  return (
    <section aria-label="Variants" className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center gap-1">
        {standing.map((variant) => (
          <Button
            key={variant.id}
            variant="ghost"
            aria-label={`Change ${variant.label}`}
            aria-expanded={variant.id === old?.id}
            className={pressed}
            onClick={() => setEditing(variant)}
          >
            <Pencil aria-hidden />
            <span className="truncate">{variant.label}</span>
          </Button>
        ))}
        {free && (
          <Button aria-expanded={editing === "new"} className={pressed} onClick={() => setEditing("new")}>
            <Plus aria-hidden />
            Add variant
          </Button>
        )}
      </div>
      {editing && (
        <VariantForm
          key={old?.id}
          {...props}
          old={old}
          name={old?.label ?? (free || "")}
          onClose={() => setEditing(null)}
        />
      )}
    </section>
  );
}

interface FormProps extends EditorProps {
  old: SavedVariant | null;
  name: string;
  onClose: () => void;
}

function VariantForm({ revision, currencies, old, name, onClose }: FormProps): ReactNode {
  const { currency } = useViewer().storefront;
  const change = useChange();
  const [typed, setTyped] = useState(old ? typeVariant(old, currency) : blankDeclaration(currency));

  async function submit({ label = "" }: Values): Promise<Failure | null> {
    const { overrides, problems } = readDeclaration(typed);
    const [message] = Object.values(problems);
    if (message) return { message };
    const { error } = await change("save_scenario", {
      action: "add_variant",
      scenarioId: revision.scenarioId,
      revisionId: revision.id,
      supersedesVariantId: old?.id,
      label,
      overrides,
      execute: true,
    });
    if (!error) onClose();
    return error;
  }

  return (
    <Form submit={submit} keepsValues className="card grid grid-cols-1 gap-4 p-4">
      <div className="max-w-sm">
        <TextField name="label" label="Name" defaultValue={name} maxLength={LABEL_MAX} autoComplete="off" />
      </div>
      <DeclarationForm value={typed} onChange={setTyped} currencies={currencies} />
      <div className="flex flex-wrap items-center justify-end gap-2">
        {old && <p className="mr-auto text-xs text-faint">The version that it replaces stays on record.</p>}
        <Button onClick={onClose}>Cancel</Button>
        <Submit>Save and run</Submit>
      </div>
    </Form>
  );
}
