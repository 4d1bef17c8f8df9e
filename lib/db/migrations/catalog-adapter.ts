import { PrismaPg } from "@prisma/adapter-pg";
import { ColumnTypeEnum } from "@prisma/driver-adapter-utils";
import type pg from "pg";

const CHAR = 18;
/** "char" and name, and their arrays, each with the text type that is written the same way. */
const READ_AS = new Map([
  [CHAR, 25],
  [19, 25],
  [1002, 1009],
  [1003, 1009],
]);

/** Prisma's adapter, taught the types of PostgreSQL's catalog that the schema engine reads. */
export class CatalogAdapter extends PrismaPg {
  private readonly charColumns = new Set<string>();

  /** The pool must have no connection yet. */
  constructor(pool: pg.Pool) {
    super(pool);
    pool.on("connect", (client) => {
      client.connection.prependListener("rowDescription", ({ fields }: { fields: pg.FieldDef[] }) => {
        for (const field of fields) {
          if (field.dataTypeID === CHAR) this.charColumns.add(field.name);
          field.dataTypeID = READ_AS.get(field.dataTypeID) ?? field.dataTypeID;
        }
      });
    });
  }

  override async connect(): ReturnType<PrismaPg["connect"]> {
    const adapter = await super.connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    adapter.queryRaw = async (query) => {
      const result = await queryRaw(query);
      result.columnNames.forEach((name, index) => {
        if (this.charColumns.has(name)) result.columnTypes[index] = ColumnTypeEnum.Character;
      });
      return result;
    };
    return adapter;
  }
}
