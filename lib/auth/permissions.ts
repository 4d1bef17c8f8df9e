export const ROLES = ["admin", "seller", "viewer"] as const;
export type Role = (typeof ROLES)[number];

/** Who may do what. The server's checks and the pages' disabled controls both read this table. */
const ROLES_WITH = {
  read: ["admin", "seller", "viewer"],
  /** One's own password and API keys. */
  own_account: ["admin", "seller", "viewer"],
  /** Enter briefs, grade them and record outcomes. */
  sell: ["admin", "seller"],
  /** People, prices, terms and settings. */
  administer: ["admin"],
} as const satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof ROLES_WITH;

export function can(role: Role, permission: Permission): boolean {
  return (ROLES_WITH[permission] as readonly Role[]).includes(role);
}

/** The API's refusal, which a disabled control repeats. */
export function forbidden(role: Role): string {
  return `Your role, ${role}, does not allow this.`;
}

/** A person acting in one storefront, by session or by API key. */
export interface Actor {
  personId: string;
  name: string;
  email: string;
  role: Role;
  storefrontId: string;
}
