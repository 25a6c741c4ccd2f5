import "hudlet/ring";
import "hudlet/counter";
import "hudlet/stage";

window.addMap = () => import("hudlet/minimap");
