import { ArrowUp, Paperclip } from "lucide-react";
import { type ReactNode, type Ref, useRef } from "react";
import { Button } from "@/components/ui/button";
import { Textarea } from "@/components/ui/field";
import type { Source } from "./entry";
import { pastedFiles } from "./use-arrivals";

interface MessageBoxProps {
  ref: Ref<HTMLTextAreaElement>;
  text: string;
  setText: (text: string) => void;
  add: (sources: Source[]) => void;
}

export function MessageBox({ ref, text, setText, add }: MessageBoxProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  function send(): void {
    if (!text.trim()) return;
    add([text]);
    setText("");
  }

  return (
    <div className="grid gap-2 border-t p-3">
      <Textarea
        ref={ref}
        aria-label="Message"
        placeholder="Paste a brief, or drop files anywhere"
        rows={2}
        className="field-sizing-content max-h-40 min-h-14 resize-none"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          // A phone's keyboard has no Shift+Enter, so there Enter makes a new line.
          const sends = event.key === "Enter" && !event.shiftKey && matchMedia("(hover: hover)").matches;
          if (!sends || event.nativeEvent.isComposing) return;
          event.preventDefault();
          send();
        }}
        onPaste={(event) => {
          const files = pastedFiles(event.clipboardData);
          if (files.length === 0) return;
          event.preventDefault();
          add(files);
        }}
      />
      <div className="flex justify-between gap-2">
        <Button variant="ghost" className="-ml-1 px-2" onClick={() => picker.current?.click()}>
          <Paperclip aria-hidden /> Choose files
        </Button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            add([...(target.files ?? [])]);
            // So that choosing the same file again is still a change.
            target.value = "";
          }}
        />
        <Button variant="primary" disabled={!text.trim()} onClick={send}>
          <ArrowUp aria-hidden /> Send
        </Button>
      </div>
    </div>
  );
}
