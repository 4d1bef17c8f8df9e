import { exactly, fold, opening } from "../wording";
import { textOf, type Structure } from "./statement";

const STATUS = exactly(
  `([a-z]+ )?status, state, approval, decision, notes?, comments?, stand, freigabe, bemerkung(en)?, statut, etat,
  commentaires?, estado, situacion, observaciones, opmerking(en)?`,
);
const WITHDRAWN = opening(
  `cancell?ed, withdrawn, rejected, declined, dropped, removed, superseded, on hold, not approved, not running, out of scope,
  do not (quote|bid|price|plan), storniert, gestrichen, abgesagt, abgelehnt, entfallt, annulee?, supprimee?, refusee?,
  abandonnee?, (cancel|anul|rechaz|descart)ad[oa], geannuleerd, geschrapt, vervallen, afgewezen`,
);
/** These need no column for a status. */
const STRUCK = exactly(
  `(cancell?ed|withdrawn)([^a-z]+do not (quote|bid|price|plan))?, do not (quote|bid|price|plan),
  (placed|booked|bought|awarded) elsewhere, already (placed|booked|bought),
  [^()]+\\((cancell?ed|withdrawn|storniert|annulee?|cancelad[oa]|geannuleerd)[^()]*\\)`,
);

/** The rows of a plan, by paragraph, that their own status takes out of it. */
export function withdrawnRows(structure: Structure): Set<number> {
  const rows = structure.statements.filter(
    ({ origin, column, value }) =>
      origin === "table" &&
      (STATUS.test(fold(textOf(structure, column))) ? WITHDRAWN : STRUCK).test(
        fold(textOf(structure, value)),
      ),
  );
  return new Set(rows.map(({ paragraph }) => paragraph));
}
