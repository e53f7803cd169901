name: Weapon Catch
type: titanFeature
icon: catch
system:
  key: weaponCatch
  class: assassin
  level: 13
  description: <p>You may equip a weapon that your Disarm removes, instead of letting it fall.</p>
