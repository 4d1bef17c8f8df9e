// The words of the trade. Each list has commas between its entries.

/** By the channels that the words mean. A plural matches too. */
export const CHANNEL_WORDS = {
  display: "display, banner, rich media, mpu, leaderboard",
  olv: "olv, online video, digital video, web video, outstream, out stream, instream, in stream",
  ctv: "ctv, ott, connected tv, connected television, streaming tv, smart tv, avod, bvod, fast channel",
  "ctv linear_tv": "tv, television",
  linear_tv: `linear, linear tv, broadcast, broadcast tv, broadcast television, cable tv, local tv, network tv,
    primetime, prime time, late fringe, network affiliate`,
  podcast: "podcast, podcasting",
  streaming_audio: "streaming audio, audio streaming, music streaming, internet radio",
  "podcast streaming_audio": "digital audio",
  radio: "radio, broadcast radio, am fm, drive time",
  email: "email, e mail, newsletter",
  "ooh dooh": `ooh, out of home, billboard, outdoor advertising, outdoor ad, outdoor media, outdoor poster,
    bus shelter, transit ad, transit advertising, street furniture`,
  dooh: "dooh, digital out of home, digital billboard, digital signage",
  print: "print, newspaper ad, magazine ad, direct mail",
  cinema: "cinema, movie theater, movie theatre",
  social: "paid social, social media, social ad, social video, tiktok, instagram, facebook, snapchat",
  search: "paid search, search ad, search advertising, sem, ppc",
  gaming: "in game, rewarded video",
  retail_media: "retail media, sponsored product, sponsored listing",
  influencer: "influencer",
  affiliate: "affiliate marketing, affiliate link, affiliate program",
  product_placement: "product placement",
};

export const DIGITAL = "digital";

/** Words for a family of channels, which add nothing beside a precise one: "CTV video" is CTV. */
export const LOOSE_CHANNEL_WORDS = {
  "olv ctv": "video, pre roll, preroll, mid roll, midroll",
  ctv: "streaming",
  "podcast streaming_audio radio": "audio",
  "display olv ctv podcast streaming_audio email dooh social search gaming retail_media": DIGITAL,
};

/** After a channel's word, these show that it describes the advertiser: "a cinema chain". */
export const NOT_A_CHANNEL_BEFORE = `chain, company, maker, manufacturer, retailer, software, app, service, tool,
  provider, ticket, tickets, fans, lovers, security, equipment, conferencing, editing, doorbell, me, us, address,
  call, calls, meeting, chat, shop, store, agency`;

/** After a subject, these ask for content on it, where "for a tent maker" only says what is advertised. */
export const CONTENT_NOUNS = `newsletter, podcast, content, site, website, section, show, programming, coverage, page,
  editorial, article, magazine, publication, blog, channel, inventory`;

/** Qualities of a bundle, by the index keys that have them, with how much asking for one favours it. */
export const FEATURE_WORDS: { words: string; keys: string[]; boost: number }[] = [
  { words: "guaranteed, reserved, programmatic guaranteed", keys: ["delivery:guaranteed"], boost: 3.2 },
  {
    words: "non guaranteed, nonguaranteed, unguaranteed, auction, biddable, rtb, pmp, private marketplace",
    keys: ["delivery:non_guaranteed"],
    boost: 3.2,
  },
  { words: "cheap, cheaper, cheapest, low cost, lower cost, cost efficient", keys: ["auction"], boost: 1.5 },
  { words: "premium, high impact, flagship", keys: ["premium"], boost: 1.3 },
  {
    words: "exclusive, exclusivity, sole sponsor",
    keys: ["exclusivity:category", "exclusivity:exclusive"],
    boost: 1.5,
  },
  {
    words: `run of network, run of site, ron, ros, broad reach, mass reach, network wide, sitewide, site wide,
      all sections, all pages, all subscribers, all readers, across the site, general audience, general interest`,
    keys: ["feature:broad"],
    boost: 3,
  },
  {
    words: "native, sponsored content, branded content, advertorial, in feed",
    keys: ["feature:native"],
    boost: 1.4,
  },
  { words: "takeover, roadblock, homepage, home page", keys: ["feature:takeover"], boost: 2 },
  { words: "sponsorship, sponsor", keys: ["feature:sponsorship"], boost: 1.2 },
  { words: "host read", keys: ["feature:host-read"], boost: 1.4 },
  { words: "mobile, in app", keys: ["feature:mobile"], boost: 1.2 },
  { words: "cpc, cost per click", keys: ["model:cpc"], boost: 2 },
  { words: "cpcv, cost per completed view", keys: ["model:cpcv"], boost: 2 },
  { words: "vcpm, viewable cpm", keys: ["model:vcpm"], boost: 2 },
  { words: "flat rate, flat fee, fixed fee", keys: ["model:flat_rate", "model:time"], boost: 2 },
];

export const REQUEST_WORDS = {
  plan: `media plan, a plan, the plan, your plan, full plan, campaign plan, recommended plan, proposal, propose,
    rfp, media mix, channel mix, allocation, allocate, budget split, split the budget, split our budget,
    split across, mediaplan`,
  discount: `discount, lower price, better price, best price, lower rate, better rate, lower cpm, better cpm,
    lower the price, lower the cpm, reduce the price, reduce the cpm, cut the price, too expensive`,
  otherFormat:
    "different format, other format, another format, different channel, other channel, another channel",
};

export type Stance = "want" | "only" | "more" | "less" | "refuse";

export interface Cue {
  stance: Stance;
  /** It governs the rest of its clause, and not just the next thing named. */
  wide?: boolean;
  /** It is an instruction only in a refine. In a first brief, "replace your car" refuses nothing. */
  editing?: boolean;
  /** In "move X to Y" and "swap X for Y", the stance turns to `more` at the preposition. */
  turns?: boolean;
}

export const CUE_WORDS: [string, Cue][] = [
  [
    "no, not, non, dont, doesnt, wont, shouldnt, mustnt, cannot, cant, never, without, neither, no more, kein, keine",
    { stance: "refuse" },
  ],
  [
    "except, other than, instead of, rather than, anything but, everything but, nothing on",
    { stance: "refuse" },
  ],
  [
    "avoid, avoiding, exclude, excluding, excluded, exclusions, away from, steer clear, stay off, keep off, blocklist",
    { stance: "refuse", wide: true },
  ],
  [
    "drop, remove, stop, skip, lose, omit, take out, leave out, cut out, get rid of",
    { stance: "refuse", editing: true },
  ],
  ["swap, replace", { stance: "refuse", editing: true, turns: true }],
  ["shift, move, reallocate, switch", { stance: "less", editing: true, turns: true }],
  ["less, fewer, lighter, too much, too many", { stance: "less" }],
  ["reduce, decrease, cut, trim, lower, scale back", { stance: "less", editing: true }],
  ["more, heavier, mostly, mainly, primarily", { stance: "more" }],
  [
    "add, also, include, increase, boost, raise, double, expand, extend, focus, emphasis, emphasise, emphasize, prioritise, prioritize",
    { stance: "more", editing: true },
  ],
  ["only, solely, exclusively, nothing but", { stance: "only" }],
];

/** Words that may stand between a cue and what it is about: "do not want to appear on news". */
export const LINKING_WORDS = `want, need, have, interested, interest, in, on, to, for, be, of, the, a, an, any, all,
  some, our, that, those, run, appear, advertise, buy, buying, use, include, including, looking, next, near, beside,
  alongside, adjacent, from, weight, share, emphasis, focus, more, target, targeting, wish, trying`;

/** They name the narrowing of a line to an audience. */
export const TARGETING_NOUNS = "audience, audiences, targeting, segment, segments";

/** They end the name of a group of people. */
export const PEOPLE_NOUNS = `fans, enthusiasts, lovers, adults, households, people, readers, viewers, listeners, users,
  parents, families, mums, moms, dads, children, kids, teens, students, women, men, retirees, shoppers, buyers,
  intenders, owners, homeowners, makers, leaders, managers, executives, founders, entrepreneurs, professionals, ceos,
  cfos, cios, ctos, investors, traders, earners, planners, travellers, travelers, holidaymakers, drivers, hikers,
  campers, climbers, seekers, runners, goers, cyclists, golfers, gamers, cooks, bakers, foodies, renovators`;

/** After one of these, "Swiss" is a market rather than a watch. */
export const MARKET_NOUNS = `campaign, market, markets, audience, audiences, consumers, customers, adults, households,
  homeowners, readers, viewers, listeners, drivers, parents, families, shoppers, fans, professionals, investors,
  travellers, travelers, buyers, users, launch, inventory, sites, publishers, people, residents, women, men, students,
  mums, moms, dads, couples, owners, businesses, companies, executives, founders, leaders, visitors, tourists, hikers,
  runners, motorists, gamers, golfers, cyclists, cooks, millennials, teens, retirees, subscribers, traffic`;

/** They show that the text is about buying advertising, and say nothing of its subject. Any form matches. */
export const TRADE_WORDS = `ad, ads, advert, advertise, advertiser, campaign, brand, awareness, reach, audience,
  inventory, impression, budget, flight, media, launch, promote, promotion, marketing, target, cpm, cpa, ctr, kpi,
  roas, conversion, click, placement, publisher, creative, delivery, viewability, programmatic, retargeting,
  prospecting, consideration, frequency, demographic, adult, spend, package, product, brief, buy, traffic, signup,
  sales, customer, consumer, format, lift, performance, investment, spot, pricing, price, rate card,
  avails, supplier, manufacturer, maker, store, firm, client, enquiry, kampagne, werbung`;

/** Everyday and office words that hold a subject's word, or share its stem as "we'd" does with "wedding". */
export const FALSE_SUBJECTS = `wed, well, consult, consultation, execute, executed, executing, execution, develop,
  developed, developing, development, procure, hospitality, elect, elected, polite, politely, patiently, tired, trailing, box,
  good news, great news, bad news, good job, great job, executive summary, account executive, thought leadership,
  business day, business hours, business objective, business goal, business challenge, close of business,
  parent company, key driver, home page, destination url, intellectual property, applicable law, governing law,
  sales tax, retail price, ad tech, auto play, auto renew, be running, been running`;

/** They carry no subject. Any form matches. */
export const PLAIN_WORDS = `a, about, above, across, after, again, against, all, along, already, always, am, among, an,
  and, another, any, anything, are, area, around, as, at, available, back, based, be, because, been, before, being,
  below, best, better, between, big, both, bring, build, but, by, call, can, come, could, cover, current, daily, day,
  did, different, do, does, down, drive, during, each, early, easy, either, end, every, everything, few, find,
  first, fit, follow, for, free, from, full, get, give, go, goal, good, great, had, has, have, he, hello, help, her,
  here, hi, high, his, how, i, ideal, if, im, in, interest, into, is, it, its, just, keep, key, know, large, last,
  late, lead, least, let, like, line, list, little, live, local, long, look, lot, love, low, made, main, major, make, many,
  market, may, me, measure, might, minute, mix, month, monthly, most, much, must, my, national, near, need, network,
  new, next, nor, now, of, off, offer, on, once, one, option, or, other, our, out, over, own, page, people, per,
  place, plan, please, plus, possible, prefer, put, quality, quarter, range, rate, read, reader, ready, real,
  recommend, report, require, right, run, safe, same, season, second, section, see, selection, sell, send, series,
  service, set, she, short, should, show, similar, site, small, so, some, something, start, still, strong, such,
  suggest, support, take, test, than, thank, that, the, their, them, then, there, these, they, thing, this, those,
  three, through, time, to, too, top, total, toward, trust, try, two, under, until, up, us, use, user, value, very,
  via, view, viewer, want, was, watch, way, we, website, week, weekly, well, were, what, when, where, which, while,
  who, why, will, with, within, work, would, year, yes, yet, you, your, content, context, channel, company, listener,
  subscriber, enthusiast, fan, lifestyle, usd, gbp, eur, q1, q2, q3, q4, h1, h2, january, february, march, april,
  june, july, august, september, october, november, december, not only, not just, not necessarily, more than,
  less than, no more than, no less than, no later than, at home, from home, home to, home of, running in, running on,
  running from, running across, running through, running until, running for, long running, key driver,
  value for money, und, der, die, das, fur, mit, wir`;
