import { mount } from "svelte";
import Layers from "./Layers.svelte";

mount(Layers, { target: document.getElementById("root") });
