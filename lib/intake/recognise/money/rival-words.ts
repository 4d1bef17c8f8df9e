import { cuesOf } from "../figures/cues";

/** The words that set one amount below another that is also called the budget. */
export const RIVALS = cuesOf({
  /** A sum that was put to those who decide. */
  sought: {
    en: "requested|(?:asked|pitched|applied|bid) for|recommendation of|wanted",
    de: "beantragt*|angefordert|gewunscht",
    fr: "demandee?s?|sollicite*",
    es: "solicitad*|pedimos",
    nl: "aangevraagd|gevraagd",
  },
  granted: {
    en: "approved|signed off|authori[sz]ed|granted|sanctioned",
    de: "bewilligt*|genehmigt*|freigegeben*",
    fr: "accordee?s?|validee?s?|approuvee?s?",
    es: "aprobad*|concedid*|autorizad*",
    nl: "goedgekeurd|toegekend",
  },
  /** A contract's worth if it is also extended. */
  extended: {
    en: "(?:including|with|counting) (?:all |any |the |an? )?(?:optional |possible )?(?:extensions?|renewals?|option (?:years?|periods?))",
    de: "(?:inkl\\.?|inklusive|einschlieslich|mit) (?:der |aller )?verlangerung*",
    fr: "reconductions? (?:comprises?|incluses?)|(?:avec|y compris) (?:la |les )?reconductions?",
    es: "(?:contando|incluidas?|incluyendo|con) (?:[a-z]+ ){0,2}prorrogas?",
    nl: "(?:inclusief|met) (?:de )?verlenging*",
  },
  /** Stands just before an amount that only shows how to fill in a form. */
  example: {
    en: "e\\.?g\\.?|example",
    de: "z\\. ?b\\.|beispiel",
    fr: "(?:par )?ex\\.|exemple",
    es: "(?:p\\. ?)?ej\\.|ejemplo",
    nl: "bijv\\.|voorbeeld",
  },
});
