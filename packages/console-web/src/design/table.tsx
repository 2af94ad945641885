import type { Key, ReactNode } from "react";

export interface Column<Row> {
  readonly head: string;
  readonly cell: (row: Row) => ReactNode;
  /** Aligned to the right, for figures and buttons. */
  readonly end?: boolean;
  /** Only a screen reader is told its head. */
  readonly unheaded?: boolean;
}

interface Props<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  readonly keyOf: (row: Row) => Key;
  /** What to put across all columns instead of this row's cells, if anything. */
  readonly across?: (row: Row) => ReactNode;
  readonly className?: string;
}

export function Table<Row>({ label, columns, rows, keyOf, across, className = "" }: Props<Row>): ReactNode {
  function cellsOf(row: Row): ReactNode {
    const whole = across?.(row);
    if (whole) return <td colSpan={columns.length}>{whole}</td>;
    return columns.map(({ head, cell, end, unheaded }) => (
      <td key={head} data-label={unheaded ? undefined : head} className={end ? "end" : undefined}>
        <div className="cell">{cell(row)}</div>
      </td>
    ));
  }
  return (
    <div className="table-scroll">
      <table className={`table ${className}`} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ head, end, unheaded }) => (
              <th key={head} scope="col" className={end ? "end" : undefined}>
                <span className={unheaded ? "visually-hidden" : undefined}>{head}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>{cellsOf(row)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
