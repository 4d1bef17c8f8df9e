import { serve, type ServeOptions } from "@/lib/server/serve";

/** Serves until a signal says stop. */
export async function runServe(options: ServeOptions): Promise<void> {
  // The listeners stay, because npm passes on a Ctrl-C that the terminal has already sent.
  const signalled = new Promise<null>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve(null));
  });

  // Starting up can be cut short at any point: the next start carries on from there.
  const server = await Promise.race([serve(options, console.log), signalled]);
  if (server) {
    console.log([`\nDemand Inbox is ready at ${server.publicUrl}\n`, ...server.notices].join("\n"));
    console.log("\nPress Ctrl-C to stop.");
    await signalled;
    await server.stop();
  }
  console.log("Stopped.");
}
