import { posix } from "node:path";
import type { Archive } from "@/lib/sheets/open-archive";

export interface Relation {
  id: string;
  /** Such as `header` or `slide`. */
  type: string;
  path: string;
}

/** The parts of an Office file that one part refers to. The empty path stands for the file itself. */
export async function relationsOf(archive: Archive, path: string): Promise<Relation[]> {
  const { dir, base } = posix.parse(path);
  const relations: Relation[] = [];
  await archive.visit(posix.join(dir, "_rels", `${base}.rels`), {
    open(_, { Id, Type = "", Target = "" }) {
      if (Id)
        relations.push({
          id: Id,
          type: posix.basename(Type),
          path: posix.resolve("/", dir, Target).slice(1),
        });
    },
  });
  return relations;
}
