<script>
import { MARKERS, STATES } from "./state.ts";

let shown = $state(STATES[0]);
let error = $state("");
</script>

<hud-stage class="trio" onhud-error={(event) => (error = event.detail.message)}>
  <hud-ring value={shown.progress} sweep={shown.sweep} start-angle={shown.startAngle}></hud-ring>
  <div><hud-counter value={shown.amount} style="font-size: 40px"></hud-counter></div>
  <hud-minimap bounds="0 0 100 100" {@attach (map) => map.setMarkers(MARKERS)}></hud-minimap>
</hud-stage>
<button type="button" onclick={() => (shown = STATES[1])}>Next</button>
<output>{error}</output>
