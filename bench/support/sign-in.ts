/** Signs in as the form does, and returns the header that a browser would then send. */
export async function signIn(
  origin: string,
  person: { email: string; password: string },
): Promise<{ cookie: string }> {
  const cookiesOf = (response: Response): string =>
    response.headers
      .getSetCookie()
      .map((cookie) => cookie.split(";")[0])
      .join("; ");
  const form = await fetch(`${origin}/api/auth/csrf`);
  const { csrfToken } = (await form.json()) as { csrfToken: string };
  const signedIn = await fetch(`${origin}/api/auth/callback/credentials`, {
    method: "POST",
    headers: { cookie: cookiesOf(form) },
    body: new URLSearchParams({ email: person.email, password: person.password, csrfToken, json: "true" }),
  });
  return { cookie: cookiesOf(signedIn) };
}
