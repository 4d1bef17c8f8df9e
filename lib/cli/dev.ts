import { main } from "./main";

await main(process.argv.slice(2), { dev: true });
