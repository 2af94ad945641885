import { BoxError, type SwitchMessage } from "@boxmaker/bxcore";
import { type Home, prepareHome } from "@boxmaker/servicekit";
import { lockFolder } from "@boxmaker/servicekit/service";
import { Ledger } from "../ledger/ledger.ts";

/** Records a stop with no broker running, so that the next one starts stopped and takes up nothing. */
export async function stopWhileDown(home: Home, message: SwitchMessage): Promise<void> {
  prepareHome(home);
  try {
    using _lock = lockFolder(home.audit, "brokerd");
    const ledger = Ledger.open(home.audit);
    ledger.record({ type: "switch", ...message });
    await ledger.close();
  } catch (error) {
    // A broker has just started, or the log is unusable. Either way the broker itself is asked next.
    if (!(error instanceof BoxError)) throw error;
  }
}
