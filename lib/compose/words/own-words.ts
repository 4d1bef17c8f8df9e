import { PEOPLE } from "./people";
import { isFor, type Ask } from "./read-ask";
import { phrases } from "./tokens";

/** Words of the topics that read after "about" with no article. */
const UNCOUNTED = new Set(
  phrases(`football, soccer, basketball, baseball, hockey, golf, rugby, cricket, sportswear, yoga, footwear,
    activewear, payroll, software, cybersecurity, broadband, insurance, retirement, crypto, coffee, tea, wine, beer,
    whisky, pizza, chocolate, cookware, tourism, luggage, furniture, decor, healthcare, nutrition, jewellery,
    jewelry, skincare, makeup, perfume, music, comedy, theatre, theater, pet food, dog food, cat food, real estate,
    recruitment, agriculture, renewable energy, fiction, opera, ballet, astronomy`),
);
/** A gerund or a plural reads too, but not an acronym, nor people, whom a campaign is for rather than about. */
const READS = /^(?!.*(?:er|ist|or|ete|ent)s$)(?:.{3,}ing|\S{3,}[^s]s)$/;

/** The buyer's own word for a topic, such as "sailing" for boating, when it can stand in a sentence. */
export function ownWord({ wishes }: Ask, topic: string): string | undefined {
  const labels = wishes.flatMap((wish) => (wish.topic === topic && isFor(wish) ? wish.label : []));
  if (labels.some((label) => topic.startsWith(label))) return undefined;
  return labels.find((label) => UNCOUNTED.has(label) || (READS.test(label) && !PEOPLE.has(label)));
}
