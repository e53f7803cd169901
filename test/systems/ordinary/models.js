const { fields } = foundry.data;

class Purse extends foundry.abstract.DataModel {
  static defineSchema() {
    return { coins: new fields.NumberField({ required: true, nullable: false, positive: true, initial: 1 }) };
  }

  static migrateData(source) {
    if ("pennies" in source) source.coins = source.pennies;
    return super.migrateData(source);
  }

  get worth() {
    return this.coins * this.parent.might;
  }
}

export class Hero extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["ORDINARY.Hero"];

  static defineSchema() {
    const choices = () => ({ smith: "ORDINARY.smith", thief: "ORDINARY.thief" });
    return {
      might: new fields.NumberField({ required: true, integer: true, min: 0, initial: 2 }),
      calling: new fields.StringField({ required: true, choices, initial: "smith" }),
      isBold: new fields.BooleanField(),
      purse: new fields.EmbeddedDataField(Purse),
      debts: new fields.ArrayField(new fields.SchemaField({ owed: new fields.NumberField() })),
      tongues: new fields.SetField(new fields.StringField()),
      rival: new fields.ForeignDocumentField(foundry.documents.Actor),
      notes: new fields.HTMLField(),
    };
  }
}

export class Boast extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {};
  }

  async _preCreate(data) {
    data.content = "Written into the data";
  }
}
