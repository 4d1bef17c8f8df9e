import type { Channel } from "@/lib/brief/vocabulary";
import type { Translations } from "./phrases";

// The words for AdCP's codes.

type Terms = Record<string, Translations>;

const everywhere = (word: string): Translations => [word, word, word, word, word];

/** What a price buys, as `one|several`. */
export const UNITS = {
  impressions: [
    "impression|impressions",
    "Impression|Impressions",
    "impression|impressions",
    "impresión|impresiones",
    "impressie|impressies",
  ],
  viewable_impressions: [
    "viewable impression|viewable impressions",
    "sichtbare Impression|sichtbare Impressions",
    "impression visible|impressions visibles",
    "impresión visible|impresiones visibles",
    "zichtbare impressie|zichtbare impressies",
  ],
  clicks: ["click|clicks", "Klick|Klicks", "clic|clics", "clic|clics", "klik|klikken"],
  views: ["view|views", "View|Views", "vue|vues", "visualización|visualizaciones", "weergave|weergaven"],
  completed_views: [
    "completed view|completed views",
    "vollständiger View|vollständige Views",
    "vue complète|vues complètes",
    "visualización completa|visualizaciones completas",
    "volledige weergave|volledige weergaven",
  ],
  rating_points: everywhere("GRP|GRP"),
  actions: ["action|actions", "Aktion|Aktionen", "action|actions", "acción|acciones", "actie|acties"],
  bookings: [
    "booking|bookings",
    "Buchung|Buchungen",
    "forfait|forfaits",
    "reserva|reservas",
    "boeking|boekingen",
  ],
  hour: ["hour|hours", "Stunde|Stunden", "heure|heures", "hora|horas", "uur|uur"],
  day: ["day|days", "Tag|Tage", "jour|jours", "día|días", "dag|dagen"],
  week: ["week|weeks", "Woche|Wochen", "semaine|semaines", "semana|semanas", "week|weken"],
  month: ["month|months", "Monat|Monate", "mois|mois", "mes|meses", "maand|maanden"],
  periods: [
    "period|periods",
    "Zeitraum|Zeiträume",
    "période|périodes",
    "periodo|periodos",
    "periode|perioden",
  ],
} as const satisfies Terms;
export type Unit = keyof typeof UNITS;

/** By pricing model, or by the period of a price by time. */
export const PRICING: Terms = {
  cpm: ["CPM", "TKP", "CPM", "CPM", "CPM"],
  vcpm: everywhere("vCPM"),
  cpc: everywhere("CPC"),
  cpcv: everywhere("CPCV"),
  cpv: everywhere("CPV"),
  cpp: everywhere("CPP"),
  cpa: everywhere("CPA"),
  flat_rate: ["flat fee", "Festpreis", "forfait", "tarifa fija", "vast bedrag"],
  time: ["per period", "pro Zeitraum", "par période", "por periodo", "per periode"],
  hour: ["per hour", "pro Stunde", "par heure", "por hora", "per uur"],
  day: ["per day", "pro Tag", "par jour", "por día", "per dag"],
  week: ["per week", "pro Woche", "par semaine", "por semana", "per week"],
  month: ["per month", "pro Monat", "par mois", "por mes", "per maand"],
};

export const CHANNELS: Record<Channel, Translations> = {
  display: everywhere("Display"),
  olv: ["Online video", "Online-Video", "Vidéo en ligne", "Vídeo online", "Online video"],
  social: ["Social", "Social Media", "Réseaux sociaux", "Redes sociales", "Social media"],
  search: ["Search", "Suche", "Recherche", "Búsqueda", "Zoeken"],
  ctv: ["CTV", "CTV", "TV connectée", "TV conectada", "CTV"],
  linear_tv: ["Linear TV", "Lineares TV", "TV linéaire", "TV lineal", "Lineaire tv"],
  radio: everywhere("Radio"),
  streaming_audio: ["Streaming audio", "Audio-Streaming", "Audio digital", "Audio digital", "Digitale audio"],
  podcast: everywhere("Podcast"),
  dooh: [
    "Digital out-of-home",
    "Digitale Außenwerbung",
    "Affichage numérique",
    "Exterior digital",
    "Digitale buitenreclame",
  ],
  ooh: ["Out-of-home", "Außenwerbung", "Affichage", "Exterior", "Buitenreclame"],
  print: ["Print", "Print", "Presse", "Prensa", "Print"],
  cinema: ["Cinema", "Kino", "Cinéma", "Cine", "Bioscoop"],
  email: ["Email", "E-Mail", "E-mail", "Correo electrónico", "E-mail"],
  gaming: ["Gaming", "Gaming", "Jeux vidéo", "Videojuegos", "Gaming"],
  retail_media: ["Retail media", "Retail Media", "Retail media", "Retail media", "Retail media"],
  influencer: ["Influencer", "Influencer", "Influence", "Influencers", "Influencers"],
  affiliate: ["Affiliate", "Affiliate", "Affiliation", "Afiliación", "Affiliate"],
  product_placement: [
    "Product placement",
    "Produktplatzierung",
    "Placement de produit",
    "Emplazamiento de producto",
    "Productplaatsing",
  ],
  sponsored_intelligence: [
    "Sponsored intelligence",
    "KI-Sponsoring",
    "IA sponsorisée",
    "IA patrocinada",
    "Gesponsorde AI",
  ],
};

/** The parts of a format's id. Sizes and lengths need no words, and the empty ones say nothing. */
export const FORMAT_PARTS: Terms = {
  display: ["Banner", "Banner", "Bannière", "Banner", "Banner"],
  native: ["Native", "Native Ad", "Natif", "Nativo", "Native"],
  video: ["Video", "Video", "Vidéo", "Vídeo", "Video"],
  audio: everywhere("Audio"),
  broadcast: everywhere("Spot"),
  dooh: ["Screen", "Bildschirm", "Écran", "Pantalla", "Scherm"],
  content: ["(article)", "(Artikel)", "(article)", "(artículo)", "(artikel)"],
  landscape: ["(landscape)", "(Querformat)", "(paysage)", "(horizontal)", "(liggend)"],
  portrait: ["(portrait)", "(Hochformat)", "(portrait)", "(vertical)", "(staand)"],
  transit: ["(transit)", "(Nahverkehr)", "(transports)", "(transporte)", "(openbaar vervoer)"],
  html: everywhere("HTML5"),
  vast: everywhere("VAST"),
  ctv: everywhere("CTV"),
  preroll: ["pre-roll", "Pre-Roll", "pre-roll", "pre-roll", "pre-roll"],
  midroll: ["mid-roll", "Mid-Roll", "mid-roll", "mid-roll", "mid-roll"],
  ...Object.fromEntries(
    ["image", "standard", "spot", "billboard", "screen"].map((part) => [part, everywhere("")]),
  ),
};

export const METRICS: Terms = {
  impressions: ["impressions", "Impressions", "impressions", "impresiones", "impressies"],
  spend: ["spend", "Ausgaben", "dépenses", "gasto", "besteding"],
  clicks: ["clicks", "Klicks", "clics", "clics", "klikken"],
  ctr: ["click-through rate", "Klickrate", "taux de clic", "CTR", "doorklikratio"],
  views: ["views", "Views", "vues", "visualizaciones", "weergaven"],
  completed_views: [
    "completed views",
    "vollständige Views",
    "vues complètes",
    "visualizaciones completas",
    "volledige weergaven",
  ],
  completion_rate: [
    "completion rate",
    "Abschlussrate",
    "taux de complétion",
    "tasa de finalización",
    "uitkijkratio",
  ],
  quartile_data: ["quartiles", "Quartile", "quartiles", "cuartiles", "kwartielen"],
  viewability: ["viewability", "Sichtbarkeit", "visibilité", "visibilidad", "zichtbaarheid"],
  reach: ["reach", "Reichweite", "couverture", "cobertura", "bereik"],
  frequency: ["frequency", "Kontaktfrequenz", "répétition", "frecuencia", "contactfrequentie"],
  grps: everywhere("GRP"),
  plays: ["plays", "Wiedergaben", "lectures", "reproducciones", "afspeelbeurten"],
  downloads: ["downloads", "Downloads", "téléchargements", "descargas", "downloads"],
  engagements: ["engagements", "Interaktionen", "interactions", "interacciones", "interacties"],
  engagement_rate: [
    "engagement rate",
    "Interaktionsrate",
    "taux d’engagement",
    "tasa de interacción",
    "interactieratio",
  ],
  follows: ["follows", "neue Follower", "abonnements", "nuevos seguidores", "nieuwe volgers"],
  saves: ["saves", "Speicherungen", "enregistrements", "guardados", "keren bewaard"],
  profile_visits: [
    "profile visits",
    "Profilbesuche",
    "visites de profil",
    "visitas al perfil",
    "profielbezoeken",
  ],
  leads: ["leads", "Leads", "leads", "leads", "leads"],
  conversions: ["conversions", "Conversions", "conversions", "conversiones", "conversies"],
  conversion_value: [
    "conversion value",
    "Conversion-Wert",
    "valeur des conversions",
    "valor de conversión",
    "conversiewaarde",
  ],
  roas: everywhere("ROAS"),
  units_sold: ["units sold", "Absatz", "unités vendues", "unidades vendidas", "verkochte eenheden"],
  new_to_brand_rate: [
    "new-to-brand rate",
    "Neukundenanteil",
    "part de nouveaux clients",
    "tasa de nuevos clientes",
    "aandeel nieuwe klanten",
  ],
  new_to_brand_units: [
    "new-to-brand units",
    "Absatz an Neukunden",
    "ventes aux nouveaux clients",
    "ventas a nuevos clientes",
    "verkoop aan nieuwe klanten",
  ],
  cpm: ["CPM", "TKP", "CPM", "CPM", "CPM"],
  cost_per_click: everywhere("CPC"),
  cost_per_completed_view: everywhere("CPCV"),
  cost_per_acquisition: everywhere("CPA"),
  dooh_metrics: ["screen metrics", "DOOH-Kennzahlen", "indicateurs DOOH", "métricas DOOH", "DOOH-cijfers"],
  foot_traffic: ["foot traffic", "Filialbesuche", "visites en magasin", "visitas a tienda", "winkelbezoek"],
  brand_lift: ["brand lift", "Brand Lift", "brand lift", "brand lift", "brand lift"],
  brand_search_lift: ["brand search lift", "Search Lift", "search lift", "search lift", "search lift"],
  conversion_lift: [
    "conversion lift",
    "Conversion Lift",
    "conversions incrémentales",
    "conversiones incrementales",
    "extra conversies",
  ],
  incremental_sales_lift: [
    "incremental sales",
    "Zusatzumsatz",
    "ventes incrémentales",
    "ventas incrementales",
    "extra omzet",
  ],
};
