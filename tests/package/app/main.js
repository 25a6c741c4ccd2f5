import "hudlet";
