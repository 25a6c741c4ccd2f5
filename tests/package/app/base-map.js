import "hudlet";
import "leaflet/dist/leaflet.css";
import { map as createMap } from "leaflet";

export const map = createMap("base").setView([0, 0], 5);

/** The names of the layers after each click: reordered, with one replaced, and then with none. */
export const STEPS = [["a", "b"], ["b", "a"], ["c", "b"], []];
