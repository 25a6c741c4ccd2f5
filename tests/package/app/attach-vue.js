import { attach } from "hudlet/leaflet";
import { createApp, onMounted, onUnmounted, ref } from "vue/dist/vue.esm-bundler.js";
import { map, STEPS } from "./base-map.js";

const Layer = {
  props: ["name"],
  template: `<hud-minimap ref="minimap" :label="name" />`,
  setup() {
    const minimap = ref();
    let detach;
    onMounted(() => {
      detach = attach(minimap.value, map);
    });
    onUnmounted(() => detach());
    return { minimap };
  },
};

const app = createApp({
  components: { Layer },
  template: `<Layer v-for="name in steps[step]" :key="name" :name="name" /><button @click="step++">Next</button>`,
  data: () => ({ steps: STEPS, step: 0 }),
});
app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith("hud-");
app.mount("#root");
