from hypothesis import HealthCheck, Phase, settings

import cardhall

# Seeded, so that a failure repeats. The examples are seeds of whole games, which do not shrink usefully.
settings.register_profile(
    "cardhall",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=25 if cardhall.COMPILED else 5,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("thorough", settings.get_profile("cardhall"), derandomize=False, max_examples=300)
settings.load_profile("cardhall")
