import { testConfig } from "../../scripts/tests/config.ts";

export default testConfig({ maxWorkers: 1 });
