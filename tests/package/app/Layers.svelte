<script>
import { attach } from "hudlet/leaflet";
import { map, STEPS } from "./base-map.js";

let step = $state(0);
</script>

{#each STEPS[step] as name (name)}
  <hud-minimap label={name} {@attach (minimap) => attach(minimap, map)}></hud-minimap>
{/each}
<button type="button" onclick={() => step++}>Next</button>
