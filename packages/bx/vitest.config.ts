import { testConfig } from "../../scripts/tests/config.ts";

// More workers than two cores, since these tests often wait, and end the gate alone.
export default testConfig({ maxWorkers: 3, env: { BX_TEST_BUILT: "1" } });
