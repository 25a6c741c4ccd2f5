// Vite loads this only when told to, so the other tests show that Hudlet needs no configuration.

import { svelte } from "@sveltejs/vite-plugin-svelte";

export default { plugins: [svelte()] };
