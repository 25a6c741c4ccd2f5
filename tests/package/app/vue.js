import "hudlet";
import { createApp } from "vue/dist/vue.esm-bundler.js";
import { MARKERS, STATES } from "./state.ts";

const app = createApp({
  template: `
    <hud-stage class="trio" @hud-error="error = $event.detail.message">
      <hud-ring :value="states[at].progress" :sweep="states[at].sweep" :start-angle="states[at].startAngle" />
      <div><hud-counter :value="states[at].amount" style="font-size: 40px" /></div>
      <hud-minimap ref="map" bounds="0 0 100 100" />
    </hud-stage>
    <button @click="at = 1">Next</button>
    <output>{{ error }}</output>`,
  data: () => ({ states: STATES, at: 0, error: "" }),
  mounted() {
    this.$refs.map.setMarkers(MARKERS);
  },
});
app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith("hud-");
app.mount("#root");
