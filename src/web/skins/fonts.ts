// A browser fetches only the faces and scripts that a screen uses.
import "@fontsource/jost/400.css";
import "@fontsource/jost/500.css";
import "@fontsource/bodoni-moda/600.css";
