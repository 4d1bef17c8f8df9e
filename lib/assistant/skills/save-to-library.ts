import { FETCHED_PAGES_MAX, PASTED_MAX } from "@/lib/library/vocabulary";
import { ownWords } from "./kit/own-words";
import { link, Question, say, shorten } from "./kit/reply";
import { requirePermission } from "./kit/settle";
import type { Skill } from "./skill";

const ADDRESS = /https?:\/\/[^\s<>"“”]*[^\s<>"“”.,;:!?)]/gi;
const open = link("Open the Library", "/library");

/** Nothing is fetched until the admin has seen each address and said yes. */
function proposeFetch(urls: [string, ...string[]]): Awaited<ReturnType<Skill>> {
  if (urls.length > FETCHED_PAGES_MAX)
    throw new Question(`Give me ${FETCHED_PAGES_MAX} addresses at most.`, open);
  const source = urls.length > 1 ? { kind: "crawl_manifest", urls } : { kind: "url", url: urls[0] };
  const lines = urls.map((url) => ({ label: "Address", before: null, after: url }));
  return {
    state: "proposed",
    blocks: [{ kind: "change", title: "Fetch into the Library, where no buyer sees it", lines }],
    proposed: {
      tool: "save_material",
      input: { action: "create", source },
      done: [say("It is in the Library."), open],
    },
  };
}

export const saveToLibrary: Skill = async (context, clause) => {
  requirePermission(context, "sell");
  const content = ownWords(clause);
  const [url, ...others] = new Set(clause.text.match(ADDRESS));
  if (url && /^(and|\P{L})*$/u.test(content.replace(ADDRESS, ""))) {
    requirePermission(context, "administer");
    return proposeFetch([url, ...others]);
  }
  if (!content) throw new Question("What text should I save? For a file, add it in the Library.", open);
  if (content.length > PASTED_MAX)
    throw new Question("That is too long to paste. Add it in the Library as a file.", open);
  const name = shorten(content.split("\n", 1).join(), 60);
  const lines = [
    { label: "Name", before: null, after: name },
    { label: "Text", before: null, after: content },
  ];
  return {
    state: "proposed",
    blocks: [{ kind: "change", title: "Save to the Library, where no buyer sees it", lines }],
    proposed: {
      tool: "save_material",
      input: { action: "create", source: { kind: "inline", name, content } },
      done: [say("It is in the Library."), open],
      draft: { kind: "material", text: content },
    },
  };
};
