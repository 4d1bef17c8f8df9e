/**
 * Subjects, each with the words that point to it. Both a brief and a bundle are read through this
 * list, so "mortgage" finds a finance section that never uses the word. `near` names the subjects
 * to try next.
 */
export const TOPICS: Record<string, { words: string; near?: string[] }> = {
  sports: {
    words: `sport, sportswear, athlete, athletic, football, soccer, basketball, baseball, hockey, tennis, golf,
      golfer, rugby, cricket, boxing, nfl, nba, mlb, nhl, premier league, bundesliga, world cup, olympic,
      super bowl, march madness, playoff, matchday, game day, stadium, racing, fussball, fußball`,
  },
  fitness: {
    words: `fitness, gym, workout, exercise, running, runner, marathon, cycling, cyclist, bike, bicycle, yoga,
      sneaker, footwear, activewear, athleisure, protein, energy drink, wearable, smartwatch`,
    near: ["sports", "outdoors", "health"],
  },
  outdoors: {
    words: `outdoor, hike, hiker, camping, camper, trail, adventure, climbing, climber, mountain, ski, skier,
      snowboard, fishing, kayak, backpacking, tent, wilderness, national park, wandern`,
  },
  business: {
    words: `business, businesses, b2b, enterprise, executive, ceo, cfo, c suite, founder, startup, entrepreneur,
      smb, sme, decision maker, leadership, procurement, payroll, accounting, logistics, consulting,
      project management, project manager, human resources, coworking, wirtschaft, mittelstand`,
  },
  technology: {
    words: `tech, technology, software, saas, cloud, ai, artificial intelligence, cybersecurity, developer, devops,
      cio, cto, engineering, gadget, smartphone, laptop, electronics, headphone, broadband, telecom, 5g, vpn,
      web development, app development, technik`,
  },
  finance: {
    words: `finance, financial, fintech, bank, savings, invest, investor, money, mortgage, loan, credit card,
      insurance, pension, retirement, wealth, tax, brokerage, stock market, etf, crypto, payments app,
      checking account, finanzen, versicherung`,
    near: ["business"],
  },
  food: {
    words: `food, foodie, recipe, cook, home cook, home baker, baking, baker, chef, kitchen, restaurant, steakhouse, dining, grocery,
      supermarket, meal, snack, drink, beverage, coffee, tea, wine, beer, whisky, cocktail, cereal, pizza, burger, fries,
      chocolate, yogurt, sauce, ketchup, condiment, vegan, cookware, qsr, rezepte, kochen`,
  },
  "household brands": {
    words: "cpg, fmcg, packaged goods, detergent, laundry",
    near: ["food", "family", "home"],
  },
  travel: {
    words: `travel, traveller, traveler, tourism, tourist, vacation, holidaymaker, hotel, resort, airline, flights,
      cruise, destination, getaway, city break, luggage, beach, package holiday, summer holiday, holiday to, holiday in,
      trip, reise, reisen,
      urlaub`,
  },
  home: {
    words: `home, homeowner, diy, garden, gardener, interior, furniture, sofa, mattress, decor, renovation,
      remodel, appliance, plumbing, plumber, roofing, hvac, heat pump, solar panel, paint, lawn, power tool,
      homeware, tableware, dinnerware, glassware, crockery, cutlery, porcelain, fine china,
      bone china, bedding, wohnen, garten`,
  },
  cars: {
    words: `auto, automotive, automaker, car, vehicle, motor, motorist, driver, ev, suv, truck, sedan, dealership,
      test drive, tyre, tire, motorcycle`,
  },
  family: {
    words: `family, parent, mom, mum, dad, mother, father, kid, child, children, baby, toddler, toy, diaper, nappy,
      stroller, pregnancy, back to school, wedding, newlywed, familie, eltern`,
  },
  health: {
    words:
      "health, healthcare, wellness, wellbeing, well being, pharma, pharmacy, medical, vitamin, nutrition, dental, dentist, doctor, clinic, hospital, patient, care home, nursing home",
    near: ["fitness"],
  },
  fashion: {
    words: "fashion, apparel, clothing, jewellery, jewelry, handbag, denim",
    near: ["beauty"],
  },
  beauty: {
    words: "beauty, cosmetics, skincare, skin care, makeup, fragrance, perfume, haircare",
    near: ["fashion"],
  },
  entertainment: {
    words:
      "entertainment, movie, film, music, celebrity, comedy, drama, concert, festival, gig, nightlife, whats on, theatre, theater, board game, card game",
  },
  games: {
    words: "gaming, gamer, video game, mobile game, esports, playstation, xbox",
    near: ["technology", "entertainment"],
  },
  news: { words: "news, hard news, breaking news, current affairs, journalism, nachrichten" },
  politics: { words: "politics, political, election, voter" },
  education: { words: "education, student, university, college, school, teacher, tuition, mba" },
  pets: { words: "pet, dog, cat, puppy, kitten, veterinary, pet food, dog food, cat food", near: ["family"] },
  property: {
    words: `property, real estate, realtor, estate agent, apartment, condo, landlord, letting agent, home buyer,
      homebuyer, house hunter, housing, immobilien`,
    near: ["home"],
  },
  jobs: {
    words: "job, career, recruitment, recruiter, hiring, vacancy, jobseeker, staffing, apprenticeship",
    near: ["business"],
  },
  farming: {
    words:
      "farming, farmer, agriculture, agricultural, tractor, livestock, cattle, crop, grower, rancher, agronomy, animal feed",
  },
  construction: {
    words: "construction, builder, contractor, architect, building materials, tradespeople",
    near: ["home", "business"],
  },
  industry: {
    words: "heavy industry, factory, industrial equipment, supply chain, freight",
    near: ["business"],
  },
  law: {
    words: "law, law firm, lawyer, attorney, solicitor, legal services, litigation",
    near: ["business"],
  },
  energy: { words: "renewable energy, energy supplier, clean energy, oil and gas, climate, electricity" },
  boating: { words: "boating, sailing, sailor, yacht, marina", near: ["outdoors"] },
  books: {
    words:
      "books, novel, authors, bookshop, bookstore, book club, book review, audiobook, fiction, literature",
  },
  arts: { words: "arts, museum, art gallery, opera, ballet, orchestra", near: ["entertainment"] },
  science: { words: "science, scientist, astronomy, physics, laboratory", near: ["technology"] },
  "true crime": { words: "true crime" },
  funerals: { words: "funeral, funeral home, obituary, bereavement, cremation" },
  shopping: { words: "shopping, shopper, retail, retailer, ecommerce, e commerce, gift, black friday" },
};

/** German joins its nouns, so "Elektroauto" and "Wanderschuhe" are known by a part. */
export const COMPOUND_PARTS: [RegExp, string][] = [
  [/(versicherung(en)?|kredite?|konto|finanzierung)$/, "finance"],
  [/(autos?|wagen|fahrzeuge?)$|^(autohaus|elektromobil)/, "cars"],
  [/(reisen?|urlaub)$|^(reise|urlaubs)/, "travel"],
  [/^wander(schuh|stiefel|ung|weg)/, "outdoors"],
  [/(mobel|garten)$/, "home"],
];
