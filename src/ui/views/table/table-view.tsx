import { CLIP_LENGTH, isFold } from '../../../engine/inspect/window.ts';
import { count, readable } from '../../format.ts';
import { look } from '../../state/actions.ts';
import { useText } from '../../text/text.ts';
import type { ViewProps } from '../registry.ts';
import './table.css';

export default function TableView({ picture: { columns, rows } }: ViewProps<'table'>) {
  const t = useText();
  return (
    <table className="value-table" aria-label={t.stage.views.table}>
      <thead>
        <tr>
          <th scope="col">#</th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {t.roles[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) =>
          isFold(row) ? (
            <tr key={`fold ${row.foldFrom === 0}`}>
              <td colSpan={columns.length + 1}>
                <button
                  className="quiet"
                  onClick={() =>
                    look({
                      anchor:
                        row.foldFrom === 0
                          ? Math.max(row.count - (rows.length >> 1), 0)
                          : row.foldFrom + (rows.length >> 1) - 1,
                    })
                  }
                >
                  {t.bytes.folded(row.count)}
                </button>
              </td>
            </tr>
          ) : (
            <tr key={row.index} data-mark={row.mark}>
              <td>{count(row.index)}</td>
              {row.cells.map((cell, index) => (
                <td key={index}>
                  {readable(cell)}
                  {cell.length >= CLIP_LENGTH && '…'}
                </td>
              ))}
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}
