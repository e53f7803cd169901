name: En Guarde
type: titanFeature
icon: fencer
system:
  key: enGuarde
  class: mercenary
  level: 7
  triggers:
    - on: wouldDrop
      then:
        - { do: stayUp }
      limit: { uses: 1, per: rest }
  description: <p>Once between respites, damage that would bring you to 0 HP leaves you at 1.</p>
