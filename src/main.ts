import "../styles/main.scss";
import { magitech } from "./games/magitech/index.ts";
import { terraMagia } from "./games/terra-magia/index.ts";
import { terrin } from "./games/terrin/index.ts";
import { titanMage } from "./games/titan-mage/index.ts";
import { registerSystem } from "./kernel/register.ts";

registerSystem([terraMagia, titanMage, magitech, terrin]);
