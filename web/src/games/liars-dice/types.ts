import type { Schemas } from "../../api/types";

export type LiarsView = Schemas["LiarsTableView"];
